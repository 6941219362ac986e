@import java.util.Map
@import vantage.app.campaign.live.Status
@param Map<Status, Long> counts
<%-- The objects of each status, as one bar. The figures are always given beside it. --%>
!{long all = counts.values().stream().mapToLong(Long::longValue).sum();}
!{long before = 0;}
<svg class="strip" viewBox="0 0 ${Math.max(1, all)} 1" preserveAspectRatio="none" aria-hidden="true">
  @for(var count : counts.entrySet())
    <rect class="standing ${count.getKey()}" x="${before}" width="${count.getValue()}" height="1"/>
    !{before += count.getValue();}
  @endfor
</svg>
