@import java.time.LocalDate
@import java.time.ZoneId
@import java.util.List
@import vantage.app.plan.output.Digest
@import vantage.app.web.Page
@param Page page
@param Digest digest
!{var gantt = digest.gantt();}
!{var axis = gantt.axis();}
!{var ticks = axis.ticks();}
!{var today = LocalDate.now(ZoneId.systemDefault());}
!{boolean showsToday = today.isAfter(axis.first()) && !today.isAfter(axis.last());}
!{boolean showsDeadline = axis.last().equals(digest.limits().deadline());}
<section class="card stack">
  <div>
    <h2>${page.t("campaign.gantt")}</h2>
    <p class="lead">${page.t("campaign.gantt.lead")}</p>
  </div>
  @for(var rows : List.of(gantt.batches(), gantt.people()))
    <div class="gantt">
      <h3 class="eyebrow">${page.t(rows == gantt.batches() ? "campaign.gantt.bySetUp" : "campaign.gantt.byPerson")}</h3>
      <div>
        <svg aria-hidden="true">
          @for(var tick : ticks)
            @if(tick.at() < 90)<text x="${tick.at()}%" y="70%" dx="3">${tick.label()}</text>@endif
          @endfor
        </svg>
      </div>
      @for(var row : rows)
        <p>${row.name()} <small>${row.detail()}</small></p>
        <div>
          <svg role="img" aria-label="${page.t("campaign.range", page.date(axis.dayAt(row.from())), page.date(axis.dayAt(row.to()).minusDays(1)))}">
            @for(var tick : ticks)
              <line x1="${tick.at()}%" x2="${tick.at()}%" y2="100%"/>
            @endfor
            @for(var bar : row.bars())
              <rect class="technique ${bar.technique()}" x="${bar.from()}%" width="${bar.width()}%" y="28%" height="44%" rx="2"/>
            @endfor
            @if(showsToday)<line class="today" x1="${axis.placeOf(today)}%" x2="${axis.placeOf(today)}%" y2="100%"/>@endif
            @if(showsDeadline)<line class="deadline" x1="100%" x2="100%" y2="100%"/>@endif
          </svg>
        </div>
      @endfor
    </div>
  @endfor
  <ul class="key">
    @for(var share : digest.shares())
      <li><i class="technique ${share.technique()}"></i>${page.name("campaign.technique", share.technique())}</li>
    @endfor
    @if(showsToday)<li><i class="today"></i>${page.t("campaign.today")}</li>@endif
    @if(showsDeadline)<li><i class="deadline"></i>${page.t("campaign.deadline")}</li>@endif
  </ul>
</section>
