@import vantage.app.web.ContentPolicy
@param String title
@param String[] assets
<%-- What every page has in its head. An asset is the path of a style sheet, or of a script, which is loaded as a module. --%>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title}</title>
<link rel="icon" href="/icon.svg">
<link rel="stylesheet" href="/css/base.css">
<script type="importmap">$unsafe{ContentPolicy.IMPORT_MAP}</script>
@for(String asset : assets)
  @if(asset.endsWith(".css"))
    <link rel="stylesheet" href="${asset}">
  @else
    <script type="module" src="${asset}"></script>
  @endif
@endfor
