<?php

namespace APP\plugins\generic\scholarmatch;

/** What the administrator has chosen for the site, and each journal for itself. */
class Settings
{
    public const WIDGETS = ['finder', 'wizard', 'related'];
    public const SELECTORS = ['title-field', 'abstract-field', 'keywords-field', 'venues-after', 'related-after'];
    public const JOURNAL_CHOICES = ['refers', 'receives'];

    private $plugin;

    public function __construct(ScholarmatchPlugin $plugin)
    {
        $this->plugin = $plugin;
    }

    /**
     * `service` is an address, `widgets` says of each whether it shows, and `selectors` may be empty.
     * With `readers`, views are reported in tokens that `secret` signs.
     */
    public function ofSite(): array
    {
        return $this->read(Ojs::siteId(), 'site') + [
            'service' => '',
            'widgets' => array_fill_keys(self::WIDGETS, true),
            'selectors' => array_fill_keys(self::SELECTORS, ''),
            'readers' => false,
            'secret' => '',
        ];
    }

    public function ofJournal($journal): array
    {
        return $this->read($journal->getId(), 'journal') + array_fill_keys(self::JOURNAL_CHOICES, true);
    }

    public function shows(string $widget): bool
    {
        $site = $this->ofSite();
        return $site['service'] !== '' && $site['widgets'][$widget];
    }

    public function saveSite(array $values): void
    {
        $this->plugin->updateSetting(Ojs::siteId(), 'site', $values, 'object');
    }

    public function saveJournal($journal, array $values): void
    {
        $this->plugin->updateSetting($journal->getId(), 'journal', $values, 'object');
    }

    private function read(?int $contextId, string $name): array
    {
        return $this->plugin->getSetting($contextId, $name) ?? [];
    }
}
