{include file="frontend/components/header.tpl" pageTitleTranslated=$strings.finderTitle}

<div class="page page_scholarmatch container">
	<h1>{$strings.finderTitle|escape}</h1>
	<p>{$strings.finderIntroduction|escape}</p>

	<scholarmatch-venues></scholarmatch-venues>

	{* The way on, should the service be down. *}
	<h2>{$strings.allJournals|escape}</h2>
	<ul>
		{foreach from=$journalsToChooseFrom item=choice}
			<li style="min-height: 24px"><a href="{$choice.url|escape}">{$choice.name|escape}</a></li>
		{/foreach}
	</ul>
</div>

{include file="frontend/components/footer.tpl"}
