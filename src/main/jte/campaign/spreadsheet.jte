@import java.util.List
@import vantage.app.campaign.live.Draft
@import vantage.app.inventory.Meaning
@import vantage.app.web.Page
@param Page page
@param Draft draft
!{var address = "/campaigns/spreadsheets/" + draft.id();}
!{var outline = draft.outline();}
!{var preview = draft.preview();}
!{long unused = outline.columns().stream().filter(each -> each.meaning() == Meaning.IGNORED).count();}
@template.ui.page(page = page, title = page.t("sheet.title"), assets = "/css/campaign.css /js/campaign.js", content = @`
  <header class="page-head">
    <div>
      <p class="eyebrow number" dir="auto">${draft.fileName()}</p>
      <h1>${page.t("sheet.title")}</h1>
      <p class="lead">${page.t("sheet.lead")}</p>
    </div>
  </header>
  @if(draft.refusal() != null)
    <p class="notice bad">${outline.columns().stream().noneMatch(each -> each.meaning() == Meaning.ID) ? page.t("sheet.noNumbers") : draft.refusal()}</p>
  @endif
  @if(preview != null)
    <dl class="stats">
      <div><dt>${page.t("campaign.objects")}</dt><dd>${page.number(preview.objects(), 0)}</dd></div>
      <div><dt>${page.t("sheet.sized")}</dt><dd>${page.number(preview.sized(), 0)}</dd></div>
      <div><dt>${page.t("sheet.withMaterial")}</dt><dd>${page.number(preview.withMaterial(), 0)}</dd></div>
      <div><dt>${page.t("sheet.restricted")}</dt><dd>${page.number(preview.restricted(), 0)}</dd></div>
      </dl>
    @if(preview.withoutUnits() > 0)
      <p class="notice warn">${page.t("sheet.withoutUnits", preview.withoutUnits())}</p>
    @endif
    @if(preview.problems() > 0)
      <p><a href="#problems">${page.t("sheet.problems", preview.problems())}</a></p>
    @endif
  @endif
  <form class="card stack" method="post" action="${address}/reading" id="reading" data-reading>
    <h2>${page.t("sheet.columns")}</h2>
    <div class="toolbar">
      @if(outline.sheets().size() > 1)
        <label class="field"><span>${page.t("sheet.sheet")}</span>
          <select name="sheet" id="sheet">
            @for(String sheet : outline.sheets())
              <option value="${sheet}" selected="${sheet.equals(outline.sheet())}">${sheet}</option>
            @endfor
          </select>
        </label>
      @else
        <input type="hidden" name="sheet" value="${outline.sheet()}">
      @endif
      @if(!outline.spellings().isEmpty())
        <label class="field narrow"><span>${page.t("sheet.letters")}</span>
          <select name="letters">
            <option value="">${page.t("sheet.letters.none")}</option>
            @for(var each : outline.spellings().entrySet())
              <option value="${each.getKey()}" selected="${each.getKey() == draft.reading().letters()}">${page.name("sheet.letters", each.getKey())}: ${each.getValue()}</option>
            @endfor
          </select>
        </label>
      @endif
      <label class="field"><span>${page.t("sheet.units")}</span>
        <select name="units" id="units">
          <option value="">${page.t("sheet.units.none")}</option>
          @for(String unit : List.of("mm", "cm", "m", "in"))
            <option value="${unit}" selected="${unit.equals(draft.reading().units())}">${page.t("sheet.units." + unit)}</option>
          @endfor
        </select>
      </label>
      
    </div>
    @if(unused > 0 && unused < outline.columns().size())
      <label class="choice"><input type="checkbox" class="reveal" checked="${unused <= 6 || draft.refusal() != null}"> ${page.t("sheet.unused", unused)}</label>
    @endif
    <div class="table">
      <table>
        <thead><tr><th>${page.t("sheet.heading")}</th><th>${page.t("sheet.examples")}</th><th>${page.t("sheet.readAs")}</th></tr></thead>
        <tbody>
          @for(var column : outline.columns())
            <tr class="${column.meaning() == Meaning.IGNORED ? "folded" : null}">
              <th><span class="quiet letter">${column.letter()}</span> <bdi>${column.heading()}</bdi></th>
              <td class="quiet">
                @for(String example : outline.examples().getOrDefault(column.letter(), List.of()))
                  <div dir="auto">${example}</div>
                @endfor
              </td>
              <td>
                <select name="meaning" id="column-${column.letter()}" aria-label="${page.t("sheet.meaningOf", column.heading())}">
                  @for(Meaning meaning : Meaning.values())
                    <option value="${meaning}" selected="${meaning == column.meaning()}">${page.name("sheet.meaning", meaning)}</option>
                  @endfor
                </select>
                @if(!column.meaning().usualUnits().isEmpty())
                  <select name="unit.${column.letter()}" aria-label="${page.t("sheet.unitOf", column.heading())}">
                    <option value="">${page.t("sheet.unit.usual")}</option>
                    @for(String unit : column.meaning().usualUnits())
                      <option value="${unit}" selected="${unit.equals(draft.reading().unitOf(column))}">${page.t("sheet.units." + unit)}</option>
                    @endfor
                  </select>
                @endif
                <small class="under">${column.unit() == null ? column.reason() : page.t("sheet.inUnit", column.reason(), column.unit())}</small>
              </td>
            </tr>
          @endfor
        </tbody>
      </table>
    </div>
    <div class="card row selection" data-stale hidden>
      <p class="grow" role="status">${page.t("sheet.stale")}</p>
      <button class="primary">${page.t("sheet.reread")}</button>
    </div>
  </form>
  @if(preview != null)
    @template.campaign.preview(page, draft)
  @endif
  <form class="card stack" method="post" action="${address}/import" data-import>
    @if(draft.refusal() == null)
      <h2>${draft.campaign() == null ? page.t("sheet.into.new") : page.t("sheet.into", draft.campaign().name())}</h2>
      @if(draft.campaign() != null)
        !{var changes = preview.changes();}
        <p>${page.t("sheet.changes", changes.added().size(), changes.changed().size(), changes.missing().size())}</p>
        <p class="quiet">${page.t("sheet.changes.rules")}</p>
      @endif
      @if(!preview.changes().stillRestricted().isEmpty())
        !{var kept = preview.changes().stillRestricted();}
        <p class="notice warn">${page.t("sheet.restrictionsKept", kept.size(), kept.get(0))}</p>
      @endif
      @if(preview.withUnreadRestriction() > 0)
        <p class="notice warn">${page.t("sheet.unread", preview.withUnreadRestriction())}</p>
      @endif
    @endif
    @if(draft.refusal() == null && draft.campaign() == null)<p class="quiet">${page.t("sheet.name.hint")}</p>@endif
    <p class="notice warn" data-stale hidden>${page.t("sheet.stale")} <button form="reading">${page.t("sheet.reread")}</button></p>
    <div class="toolbar">
      @if(draft.refusal() == null)
        @if(draft.campaign() == null)
          <label class="field grow"><span>${page.t("sheet.name")}</span><input name="name" value="${draft.suggestedName()}" maxlength="200" required></label>
        @endif
        <button class="primary">${page.t("sheet.import")}</button>
      @endif
      <button formaction="${address}/discard" formnovalidate>${page.t("sheet.discard")}</button>
    </div>
  </form>
`)
