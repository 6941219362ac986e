@import java.util.List
@import vantage.app.change.Band
@import vantage.app.change.Findings
@param Findings findings
@param String before
@param String after
@param List<String> pictures
<!doctype html>
<html lang="en">
<head>
  <meta charset="utf-8">
  <meta name="viewport" content="width=device-width, initial-scale=1">
  <title>What changed: ${before}</title>
  <style>
    body { max-width: 72rem; margin: 2rem auto; padding: 0 1.5rem; background: #fbfaf7; color: #23211e; font: 100%/1.55 sans-serif; overflow-wrap: break-word; }
    h1 { margin-bottom: 0; font: 2.4rem Palatino, P052, Georgia, serif; }
    .doubtful li:last-child { padding: 0.4rem 0.8rem; background: #faf0df; font-weight: 600; }
    .key { display: flex; flex-wrap: wrap; gap: 0.25rem 1.5rem; padding: 0; list-style: none; }
    .key svg { vertical-align: middle; border: 1px solid #8d8678; }
    .views { display: grid; grid-template-columns: repeat(auto-fit, minmax(18rem, 1fr)); gap: 0.5rem; }
    img { width: 100%; }
  </style>
</head>
<body>
<main>
  <h1>What changed</h1>
  <p>From <strong>${before}</strong> to <strong>${after}</strong>, shown on the earlier surface.</p>
  <ul class="${findings.doubtful() ? "doubtful" : null}">
    @for(String sentence : findings.sentences())
      <li>${sentence}</li>
    @endfor
  </ul>
  <ul class="key">
    @for(Band band : Band.values())
      @if(band == Band.UNKNOWN || band == Band.UNCHANGED || findings.change().share() > 0)
        <li>
          <svg width="18" height="18" aria-hidden="true"><rect width="18" height="18" fill="#${"%06X".formatted(band.colour())}"/></svg>
          @if(band == Band.UNKNOWN)
            Not compared
          @elseif(band == Band.UNCHANGED)
            Within the noise
          @else
            ${band.step() > 0 ? "Lost" : "Gained"} up to ${findings.length(Band.edge(Math.abs(band.step()), findings.level(), findings.max()))}
          @endif
        </li>
      @endif
    @endfor
  </ul>
  <div class="views">
    @for(int side = 0; side < pictures.size(); side++)
      <img src="data:image/jpeg;base64,${pictures.get(side)}" alt="The map of changes, from side ${side + 1} of ${pictures.size()}">
    @endfor
  </div>
</main>
</body>
</html>
