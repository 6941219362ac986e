@import gg.jte.Content
@param String title
@param String text
@param Content action = null
<div class="empty">
  <h2>${title}</h2>
  <p>${text}</p>
  ${action}
</div>
