<?php

namespace APP\plugins\generic\scholarmatch;

use APP\core\Application;

/** The journals and sections that an author may be pointed to, with the OAI-PMH sets that stand for them. */
class Journals
{
    private $settings;
    private $request;

    public function __construct(Settings $settings, $request)
    {
        $this->settings = $settings;
        $this->request = $request;
    }

    /** Outside any journal, nobody is referred away from one. */
    public function mayRefer(): bool
    {
        $current = $this->request->getContext();
        return !$current || $this->settings->ofJournal($current)['refers'];
    }

    /** The current journal and those that receive authors; none, unless that makes a choice. */
    public function toChooseFrom(): array
    {
        if (!$this->mayRefer()) {
            return [];
        }
        $open = array_filter(Application::getContextDAO()->getAll(true)->toArray(), [$this, 'isOpen']);
        return count($open) > 1 ? array_map([$this, 'describe'], array_values($open)) : [];
    }

    /** Those of the current journal that authors may submit to. */
    public function sections(): array
    {
        $journal = $this->request->getContext();
        $sections = [];
        foreach (Ojs::sections($journal) as $section) {
            if ($section->getEditorRestricted() || $section->getIsInactive()) {
                continue;
            }
            // The set is named in whichever language the harvest was answered in.
            $sets = [];
            foreach (array_filter((array) $section->getData('abbrev')) as $abbreviation) {
                $sets[] = Ojs::setSpec($journal, $abbreviation);
            }
            $sections[] = ['name' => $section->getLocalizedTitle(), 'sets' => array_values(array_unique($sets))];
        }
        return $sections;
    }

    private function isOpen($journal): bool
    {
        $current = $this->request->getContext();
        $isCurrent = $current && $current->getId() == $journal->getId();
        return !$journal->getData('disableSubmissions')
            && ($isCurrent || $this->settings->ofJournal($journal)['receives']);
    }

    private function describe($journal): array
    {
        return [
            'name' => $journal->getLocalizedName(),
            'set' => $journal->getPath(),
            'url' => $this->request->url($journal->getPath(), 'about', 'submissions'),
        ];
    }
}
