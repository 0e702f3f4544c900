<?php

namespace APP\plugins\generic\scholarmatch;

use APP\template\TemplateManager;
use PKP\core\JSONMessage;
use PKP\security\Validation;

/**
 * The site's part is for the administrator alone, since drafts are sent to the address in it. It also shows
 * within a journal, because a site with one journal has no plugin page of its own.
 */
class SettingsForm
{
    private const SHORTEST_SECRET = 32;

    private $plugin;
    private $request;
    private $settings;

    public function __construct(ScholarmatchPlugin $plugin, $request)
    {
        $this->plugin = $plugin;
        $this->request = $request;
        $this->settings = new Settings($plugin);
    }

    public function respond(): JSONMessage
    {
        $journal = $this->request->getContext();
        $isAdministrator = Validation::isSiteAdmin();
        if (!$this->request->isPost()) {
            return $this->show(
                $isAdministrator ? $this->settings->ofSite() : null,
                $journal ? $this->settings->ofJournal($journal) : null
            );
        }
        if (!$this->request->checkCSRF()) {
            return new JSONMessage(false, __('form.csrfInvalid'));
        }

        $site = $isAdministrator ? $this->postedSite() : null;
        $choices = $journal ? $this->ticked(Settings::JOURNAL_CHOICES) : null;
        $fault = $site ? $this->faultOf($site['service']) ?? $this->faultOfSecret($site) : null;
        if ($fault) {
            return $this->show($site, $choices, $fault);
        }
        if ($site) {
            $this->settings->saveSite($site);
        }
        if ($choices) {
            $this->settings->saveJournal($journal, $choices);
        }
        return new JSONMessage(true);
    }

    private function show(?array $site, ?array $choices, ?string $fault = null): JSONMessage
    {
        $templates = TemplateManager::getManager($this->request);
        $templates->assign([
            'strings' => $this->plugin->strings(),
            'saveUrl' => $this->plugin->settingsUrl($this->request),
            'siteSettings' => $site,
            'journalChoices' => $choices,
            'fault' => $fault,
        ]);
        return new JSONMessage(true, $templates->fetch($this->plugin->getTemplateResource('settings.tpl')));
    }

    private function postedSite(): array
    {
        return [
            'service' => $this->typed('service'),
            'widgets' => $this->ticked(Settings::WIDGETS),
            'selectors' => array_combine(Settings::SELECTORS, array_map([$this, 'typed'], Settings::SELECTORS)),
            'readers' => (bool) $this->typed('readers'),
            // The form never shows the secret, so an empty field keeps it.
            'secret' => $this->typed('secret') ?: $this->settings->ofSite()['secret'],
        ];
    }

    private function typed(string $name): string
    {
        $value = $this->request->getUserVar($name);
        return is_string($value) ? trim($value) : '';
    }

    private function ticked(array $names): array
    {
        return array_combine($names, array_map('boolval', array_map([$this, 'typed'], $names)));
    }

    /** The name of the string that says what is wrong. OJS's own validator refuses some sound addresses. */
    private function faultOf(string $address): ?string
    {
        if (!preg_match('~^(https?)://[^\s/?#@]+(/[^\s?#]*)?$~i', $address, $parts) || !parse_url($address)) {
            return 'notAnAddress';
        }
        $isMixedContent = $this->request->getProtocol() === 'https' && strtolower($parts[1]) === 'http';
        return $isMixedContent ? 'needsHttps' : null;
    }

    private function faultOfSecret(array $site): ?string
    {
        return $site['readers'] && strlen($site['secret']) < self::SHORTEST_SECRET ? 'needsSecret' : null;
    }
}
