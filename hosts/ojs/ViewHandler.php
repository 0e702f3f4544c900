<?php

namespace APP\plugins\generic\scholarmatch;

use APP\handler\Handler;
use PKP\plugins\PluginRegistry;

/** Passes a view on to the service. An article's page calls it in the background, so the page never waits. */
class ViewHandler extends Handler
{
    public function viewed($args, $request)
    {
        $settings = new Settings(PluginRegistry::getPlugin('generic', ScholarmatchPlugin::NAME));
        $reader = Reader::current($settings, $request);
        if ($reader && $request->isPost() && $request->checkCSRF()) {
            $reader->reportView((int) $request->getUserVar('article'));
        }
    }
}
