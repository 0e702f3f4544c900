<?php

// OJS 3.3 loads a plugin through this file. Later versions find the class by its name.

require_once __DIR__ . '/ojs33.php';

return new APP\plugins\generic\scholarmatch\ScholarmatchPlugin();
