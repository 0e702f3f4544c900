<?php

namespace APP\plugins\generic\scholarmatch;

use APP\core\Application;
use APP\template\TemplateManager;

/** What the plugin adds to which page. */
class Pages
{
    private const PAGE = 'scholarmatch';
    private const VIEWED = 'viewed';

    private $plugin;
    private $settings;
    private $request;
    private $journals;

    public function __construct(ScholarmatchPlugin $plugin)
    {
        $this->plugin = $plugin;
        $this->settings = new Settings($plugin);
        $this->request = Application::get()->getRequest();
        $this->journals = new Journals($this->settings, $this->request);
    }

    public function addHooks(): void
    {
        Ojs::addHook('LoadHandler', [$this, 'route']);
        Ojs::addHook('TemplateManager::display', [$this, 'preparePage']);
    }

    public function route(string $hook, array $arguments): bool
    {
        [$page, $operation] = $arguments;
        $isView = $operation === self::VIEWED;
        if ($page !== self::PAGE || !($isView || $this->hasFinder())) {
            return false;
        }
        Ojs::useHandler($isView ? ViewHandler::class : FinderHandler::class, $arguments);
        return true;
    }

    public function preparePage(string $hook, array $arguments): bool
    {
        [$templates, $template] = $arguments;
        // In OJS 3.3, one template both starts a submission and carries it on.
        if ($template === 'submission/form/index.tpl') {
            $template = $templates->getTemplateVars('submissionId') ? 'submission/wizard.tpl' : 'submission/start.tpl';
        }
        switch ($template) {
            case 'frontend/pages/submissions.tpl':
            case 'submission/start.tpl':
                $this->prepareStart($templates);
                break;
            case 'submission/wizard.tpl':
                $this->prepareWizard($templates);
                break;
            case 'frontend/pages/article.tpl':
                $this->prepareArticle($templates);
                break;
        }
        return false;
    }

    public function showFinder($templates): void
    {
        $journals = $this->journals->toChooseFrom();
        $this->addScript($templates, ['journals' => json_encode($journals)]);
        $templates->assign(['strings' => $this->plugin->strings(), 'journalsToChooseFrom' => $journals]);
        $templates->display($this->plugin->getTemplateResource('finder.tpl'));
    }

    /** An output filter, since these pages have no hook. It also sees fragments, such as sidebar blocks. */
    public function linkToFinder(string $html): string
    {
        $headingEnd = strpos($html, '</h1>');
        if ($headingEnd === false || strpos($html, '</body>') === false) {
            return $html;
        }
        $link = sprintf(
            '<p class="scholarmatch-finder-link"><a href="%s">%s</a></p>',
            self::escape($this->request->url(null, self::PAGE)),
            self::escape($this->plugin->strings()['finderLink'])
        );
        return substr_replace($html, $link, $headingEnd + strlen('</h1>'), 0);
    }

    /** Every theme calls this hook, whatever its markup. */
    public function markPlaceOfRelated(string $hook, array $arguments): bool
    {
        $arguments[2] .= '<div id="scholarmatch-related"></div>';
        return false;
    }

    /** For a reader who is logged in: reports the view, says so, and leads to the reading page. */
    public function addReaderForms(string $hook, array $arguments): bool
    {
        $reader = Reader::current($this->settings, $this->request);
        if ($reader) {
            $templates = TemplateManager::getManager($this->request);
            $templates->assign('scholarmatch', [
                'strings' => $this->plugin->strings(),
                'article' => $templates->getTemplateVars('article')->getId(),
                'viewedUrl' => $this->request->url(null, self::PAGE, self::VIEWED),
                'readingUrl' => $reader->readingPage(),
                'token' => $reader->token(),
            ]);
            $arguments[2] .= $templates->fetch($this->plugin->getTemplateResource('reader.tpl'));
        }
        return false;
    }

    private function hasFinder(): bool
    {
        return $this->settings->shows('finder') && $this->journals->toChooseFrom();
    }

    private function prepareStart($templates): void
    {
        if ($this->hasFinder()) {
            $templates->registerFilter('output', [$this, 'linkToFinder']);
        }
    }

    private function prepareWizard($templates): void
    {
        if ($this->settings->shows('wizard')) {
            $this->addScript($templates, [
                'widgets' => 'venues',
                'journal' => $this->request->getContext()->getPath(),
                'journals' => json_encode($this->journals->toChooseFrom()),
                'sections' => json_encode($this->journals->sections()),
            ]);
        }
    }

    private function prepareArticle($templates): void
    {
        if ($this->settings->shows('related')) {
            $keepTo = $this->journals->mayRefer() ? '' : $this->request->getContext()->getPath();
            $this->addScript($templates, ['widgets' => 'related', 'journal' => $keepTo]);
            Ojs::addHook('Templates::Article::Footer::PageFooter', [$this, 'markPlaceOfRelated']);
        }
        Ojs::addHook('Templates::Article::Footer::PageFooter', [$this, 'addReaderForms']);
    }

    /**
     * The plugin's own copy, because a script in these pages holds the user's rights. It is added as a header,
     * because addJavaScript allows neither `async` nor data attributes.
     */
    private function addScript($templates, array $options): void
    {
        $site = $this->settings->ofSite();
        $options += ['host' => 'ojs', 'service' => $site['service']] + $site['selectors'];
        $attributes = '';
        foreach (array_filter($options) as $name => $value) {
            $attributes .= sprintf(' data-%s="%s"', $name, self::escape($value));
        }
        $version = filemtime(__DIR__ . '/widget.js');
        $source = self::escape("{$this->request->getBaseUrl()}/{$this->plugin->getPluginPath()}/widget.js?v={$version}");
        $tag = "<script async src=\"{$source}\"{$attributes}></script>";
        $templates->addHeader('scholarmatch', $tag, ['contexts' => ['frontend', 'backend']]);
    }

    private static function escape(string $text): string
    {
        return htmlspecialchars($text, ENT_QUOTES | ENT_SUBSTITUTE, 'UTF-8');
    }
}
