@import gg.jte.Content
@import java.util.stream.Collectors
@import java.util.stream.Stream
@import vantage.app.library.web.Tile
@param Tile tile
@param Content more = null
<li>
  <a class="tile" href="${tile.page()}">
    <img src="${tile.picture()}" alt="" width="320" height="320" loading="lazy">
    <strong>${tile.title().isEmpty() ? tile.name() : tile.title()}</strong>
    <span class="quiet">${Stream.of(tile.title().isEmpty() ? "" : tile.name(), tile.type()).filter(part -> !part.isEmpty() && !part.equals(tile.title())).collect(Collectors.joining(" · "))}</span>
    ${more}
  </a>
</li>
