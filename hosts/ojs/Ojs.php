<?php

namespace APP\plugins\generic\scholarmatch;

use APP\core\Application;
use APP\facades\Repo;
use PKP\facades\Locale;
use PKP\oai\OAIUtils;
use PKP\plugins\Hook;
use PKP\security\Validation;

/** What OJS 3.3, 3.4 and 3.5 do differently. The plugin keeps to the syntax of PHP 7.3, for OJS 3.3. */
class Ojs
{
    public static function addHook(string $name, callable $callback): void
    {
        if (self::is33()) {
            \HookRegistry::register($name, $callback);
        } else {
            Hook::add($name, $callback);
        }
    }

    /** Answers the hook LoadHandler. */
    public static function useHandler(string $class, array $hookArguments): void
    {
        if (self::is33()) {
            define('HANDLER_CLASS', $class);
        } else {
            $hookArguments[3] = new $class();
        }
    }

    /** The id under which the settings of the whole site are kept. */
    public static function siteId(): ?int
    {
        return defined(Application::class . '::SITE_CONTEXT_ID') ? null : 0;
    }

    public static function locale(): string
    {
        return self::is33() ? \AppLocale::getLocale() : Locale::getLocale();
    }

    public static function isImpersonating(): bool
    {
        return (bool) (self::is33() ? Validation::isLoggedInAs() : Validation::loggedInAs());
    }

    public static function sections($journal): iterable
    {
        return self::is33()
            ? \DAORegistry::getDAO('SectionDAO')->getByContextId($journal->getId())->toArray()
            : Repo::section()->getCollector()->filterByContextIds([$journal->getId()])->getMany();
    }

    /** A section's set, as the OAI-PMH interface spells it. */
    public static function setSpec($journal, string $abbreviation): string
    {
        $section = self::is33() ? urlencode($abbreviation) : OAIUtils::toValidSetSpec($abbreviation);
        return "{$journal->getPath()}:{$section}";
    }

    private static function is33(): bool
    {
        return !class_exists(Repo::class);
    }
}
