<script>
	$(function() {ldelim}
		$('#scholarmatchSettings').pkpHandler('$.pkp.controllers.form.AjaxFormHandler');
	{rdelim});
</script>

{function name=scholarmatchChoices}
	<ul class="section checkbox_and_radiobutton">
		{foreach from=$choices key=choice item=isTicked}
			<li>
				<label>
					<input type="checkbox" name="{$choice|escape}" value="1"{if $isTicked} checked{/if}>
					{$strings[$choice]|escape}
				</label>
			</li>
		{/foreach}
	</ul>
{/function}

<form class="pkp_form" id="scholarmatchSettings" method="post" action="{$saveUrl|escape}">
	{csrf}

	{if $siteSettings}
		<fieldset>
			<legend>{$strings.wholeSite|escape}</legend>
			<div class="section">
				<label for="scholarmatchService">{$strings.service|escape}</label>
				<input type="text" class="field text" id="scholarmatchService" name="service" value="{$siteSettings.service|escape}" aria-describedby="scholarmatchServiceHelp">
				{if $fault && $fault != 'needsSecret'}<p class="pkp_form_error" role="alert"><strong>{$strings[$fault]|escape}</strong></p>{/if}
				<p class="description" id="scholarmatchServiceHelp">{$strings.serviceHelp|escape}</p>
			</div>
			{call name=scholarmatchChoices choices=$siteSettings.widgets}
			{call name=scholarmatchChoices choices=['readers' => $siteSettings.readers]}
			<div class="section">
				<label for="scholarmatchSecret">{$strings.secret|escape}</label>
				<input type="password" class="field text" id="scholarmatchSecret" name="secret" autocomplete="new-password" aria-describedby="scholarmatchSecretHelp">
				{if $fault == 'needsSecret'}<p class="pkp_form_error" role="alert"><strong>{$strings[$fault]|escape}</strong></p>{/if}
				<p class="description" id="scholarmatchSecretHelp">{$strings.secretHelp|escape}</p>
			</div>
			<details class="section">
				<summary>{$strings.selectors|escape}</summary>
				{foreach from=$siteSettings.selectors key=option item=selector}
					<p>
						<label for="scholarmatch-{$option|escape}">{$strings[$option]|escape}</label>
						<input type="text" class="field text" id="scholarmatch-{$option|escape}" name="{$option|escape}" value="{$selector|escape}">
					</p>
				{/foreach}
			</details>
		</fieldset>
	{/if}

	{if $journalChoices}
		<fieldset>
			<legend>{$strings.thisJournal|escape}</legend>
			{call name=scholarmatchChoices choices=$journalChoices}
		</fieldset>
	{/if}

	{fbvFormButtons submitText="common.save"}
</form>
