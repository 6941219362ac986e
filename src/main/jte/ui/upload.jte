@import gg.jte.Content
@import vantage.app.web.Page
@param Page page
@param String action
@param String label
@param String hint = ""
@param String accept = null
@param boolean multiple = false
@param Content fields = null
@param String button = null
<%-- Sends each file as the body of its own request, and the fields as parameters. Without a button, choosing a file sends it. --%>
<form class="stack" method="post" action="${action}" data-upload="${button == null ? "at-once" : "on-submit"}">
  ${fields}
  <label class="drop">
    <strong>${label}</strong>
    <span class="quiet">${hint.isEmpty() ? page.t("upload.hint") : hint}</span>
    <input type="file" accept="${accept}" multiple="${multiple}" required>
  </label>
  <label class="field" data-progress hidden><span role="status"></span><progress max="1" value="0"></progress></label>
  @if(button != null)
    <div class="row"><button class="primary">${button}</button></div>
  @endif
</form>
