<?php

namespace APP\plugins\generic\scholarmatch;

use APP\core\Application;
use PKP\linkAction\LinkAction;
use PKP\linkAction\request\AjaxModal;
use PKP\plugins\GenericPlugin;
use PKP\security\Validation;

/** Puts Scholarmatch's widgets into OJS's pages. No page ever waits for the service. */
class ScholarmatchPlugin extends GenericPlugin
{
    public const NAME = 'scholarmatchplugin';

    private $strings;

    public function register($category, $path, $mainContextId = null)
    {
        if (!parent::register($category, $path, $mainContextId)) {
            return false;
        }
        if ($this->getEnabled()) {
            (new Pages($this))->addHooks();
        }
        return true;
    }

    public function getName()
    {
        return self::NAME;
    }

    public function getDisplayName()
    {
        return 'Scholarmatch';
    }

    public function getDescription()
    {
        return $this->strings()['description'];
    }

    /** Within a journal it counts as the journal's plugin, or the managers could not open its settings. */
    public function isSitePlugin()
    {
        return !Application::get()->getRequest()->getContext();
    }

    /** There is one switch for the whole site, and it is the administrator's. */
    public function getEnabled($contextId = null)
    {
        return (bool) $this->getSetting(Ojs::siteId(), 'enabled');
    }

    public function setEnabled($enabled)
    {
        $this->updateSetting(Ojs::siteId(), 'enabled', $enabled, 'bool');
    }

    public function getCanEnable()
    {
        return Validation::isSiteAdmin();
    }

    public function getCanDisable()
    {
        return Validation::isSiteAdmin();
    }

    public function getActions($request, $actionArgs)
    {
        $actions = parent::getActions($request, $actionArgs);
        if ($this->getEnabled()) {
            $modal = new AjaxModal($this->settingsUrl($request), $this->getDisplayName());
            array_unshift($actions, new LinkAction('settings', $modal, __('manager.plugins.settings'), null));
        }
        return $actions;
    }

    public function manage($args, $request)
    {
        return (new SettingsForm($this, $request))->respond();
    }

    public function settingsUrl($request): string
    {
        $query = ['verb' => 'settings', 'plugin' => self::NAME, 'category' => 'generic'];
        return $request->getRouter()->url($request, null, null, 'manage', null, $query);
    }

    /** Not from .po files: in a language that those lack, OJS would show authors "##key##" rather than English. */
    public function strings(): array
    {
        if (!$this->strings) {
            $own = __DIR__ . '/strings/' . strtok(Ojs::locale(), '_@') . '.json';
            $this->strings = json_decode(file_get_contents(is_file($own) ? $own : __DIR__ . '/strings/en.json'), true);
        }
        return $this->strings;
    }
}
