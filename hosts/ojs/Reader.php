<?php

namespace APP\plugins\generic\scholarmatch;

use APP\core\Application;
use GuzzleHttp\Exception\GuzzleException;
use PKP\config\Config;

/** The user who is logged in, as the service knows them. */
class Reader
{
    private const TOKEN_SECONDS = 3600;
    private const TIMEOUT_SECONDS = 2;

    private $site;
    private $user;

    private function __construct(array $site, $user)
    {
        $this->site = $site;
        $this->user = $user;
    }

    /** Nobody while reporting is off, nor while someone is logged in as another user, whose history is not theirs. */
    public static function current(Settings $settings, $request): ?self
    {
        $site = $settings->ofSite();
        $user = $site['readers'] ? $request->getUser() : null;
        return $user && !Ojs::isImpersonating() ? new self($site, $user) : null;
    }

    public function readingPage(): string
    {
        return $this->address('reading?lang=' . rawurlencode(Ojs::locale()));
    }

    /** A JSON Web Token. It names the site and the user's number, and nothing else about them. */
    public function token(): string
    {
        $claims = ['sub' => self::repository() . ':' . $this->user->getId(), 'exp' => time() + self::TOKEN_SECONDS];
        $signed = self::base64Url('{"alg":"HS256"}') . '.' . self::base64Url(json_encode($claims));
        return $signed . '.' . self::base64Url(hash_hmac('sha256', $signed, $this->site['secret'], true));
    }

    public function reportView(int $articleId): void
    {
        try {
            Application::get()->getHttpClient()->request('POST', $this->address('api/v1/events'), [
                'headers' => ['Authorization' => 'Bearer ' . $this->token()],
                'json' => ['work' => 'oai:' . self::repository() . ":article/{$articleId}", 'action' => 'read'],
                'timeout' => self::TIMEOUT_SECONDS,
                'allow_redirects' => false,
            ]);
        } catch (GuzzleException $failure) {
            error_log('Scholarmatch did not take a view: ' . $failure->getMessage());
        }
    }

    private function address(string $path): string
    {
        return rtrim($this->site['service'], '/') . '/' . $path;
    }

    private static function repository(): string
    {
        return (string) Config::getVar('oai', 'repository_id');
    }

    private static function base64Url(string $bytes): string
    {
        return rtrim(strtr(base64_encode($bytes), '+/', '-_'), '=');
    }
}
