<?php

// Gives the classes of OJS 3.3 the names that they have from 3.4 on, so that the plugin is written once.

if (!class_exists('PKP\plugins\GenericPlugin')) {
    $renamed = [
        'classes.core.Application' => 'APP\core\Application',
        'classes.handler.Handler' => 'APP\handler\Handler',
        'classes.template.TemplateManager' => 'APP\template\TemplateManager',
        'lib.pkp.classes.config.Config' => 'PKP\config\Config',
        'lib.pkp.classes.core.JSONMessage' => 'PKP\core\JSONMessage',
        'lib.pkp.classes.linkAction.LinkAction' => 'PKP\linkAction\LinkAction',
        'lib.pkp.classes.linkAction.request.AjaxModal' => 'PKP\linkAction\request\AjaxModal',
        'lib.pkp.classes.plugins.GenericPlugin' => 'PKP\plugins\GenericPlugin',
        'lib.pkp.classes.plugins.PluginRegistry' => 'PKP\plugins\PluginRegistry',
        'lib.pkp.classes.security.Validation' => 'PKP\security\Validation',
    ];
    foreach ($renamed as $old => $new) {
        // Another plugin may have done the same.
        if (!class_exists($new)) {
            import($old);
            class_alias(substr(strrchr($old, '.'), 1), $new);
        }
    }

    $classes = ['Ojs', 'Settings', 'SettingsForm', 'Journals', 'Reader', 'Pages', 'FinderHandler', 'ViewHandler'];
    foreach (array_merge($classes, ['ScholarmatchPlugin']) as $own) {
        require_once __DIR__ . "/{$own}.php";
    }
    class_alias('APP\plugins\generic\scholarmatch\ScholarmatchPlugin', 'ScholarmatchPlugin');
}
