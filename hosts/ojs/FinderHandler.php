<?php

namespace APP\plugins\generic\scholarmatch;

use APP\handler\Handler;
use APP\template\TemplateManager;
use PKP\plugins\PluginRegistry;

/** Serves the "Which journal?" page. */
class FinderHandler extends Handler
{
    public function index($args, $request)
    {
        $this->setupTemplate($request);
        $pages = new Pages(PluginRegistry::getPlugin('generic', ScholarmatchPlugin::NAME));
        $pages->showFinder(TemplateManager::getManager($request));
    }
}
