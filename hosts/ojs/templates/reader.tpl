<form id="scholarmatch-viewed" method="post" action="{$scholarmatch.viewedUrl|escape}" hidden>
	{csrf}
	<input type="hidden" name="article" value="{$scholarmatch.article|escape}">
</form>
<script>
	(function (form) {ldelim}
		navigator.sendBeacon(form.action, new FormData(form));
	{rdelim})(document.getElementById('scholarmatch-viewed'));
</script>

<form class="scholarmatch-reading" method="post" action="{$scholarmatch.readingUrl|escape}">
	<input type="hidden" name="reader" value="{$scholarmatch.token|escape}">
	<p>{$scholarmatch.strings.readingNotice|escape}</p>
	<p><button class="cmp_button">{$scholarmatch.strings.readingButton|escape}</button></p>
</form>
