@import vantage.app.web.Page
@param Page page
<%-- The head of a page whose forms change something. --%>
<meta name="htmx-config" content='{"allowEval":false,"allowScriptTags":false,"includeIndicatorStyles":false,"historyEnabled":false,"attributesToSettle":[]}'>
<script src="/webjars/htmx.org/dist/htmx.min.js"></script>
<script src="/js/base.js" data-csrf="${page.csrfToken()}" data-offline="${page.t("problem.offline")}"
        data-sending="${page.t("upload.sending", "{0}")}" data-sign-in="${page.t("ui.signInAgain")}"
        data-renewal="${page.signedIn() ? "/me/csrf" : null}"></script>
