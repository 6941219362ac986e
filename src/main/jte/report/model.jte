@import vantage.app.report.Report
@import vantage.app.report.Wording
@import vantage.ontology.account.Surface
@param Report report
@param String title
@param String stillBase64
!{var surface = report.digitisation().surface();}
!{var object = report.records().accepted();}
<section id="model" aria-label="The model">
    <figure>
        <div class="stage">
            <img src="data:image/jpeg;base64,${stillBase64}" alt="The model of ${title}">
            <canvas class="live" tabindex="0" role="application" aria-label="The model of ${title}, in 3D"
                    aria-describedby="viewer-help"></canvas>
            <div class="buttons live">
                <button type="button" data-key="+" aria-label="Zoom in">+</button>
                <button type="button" data-key="-" aria-label="Zoom out">−</button>
                <button type="button" data-key="Home">Reset view</button>
            </div>
        </div>
        <figcaption>
            <span class="live" id="viewer-help">Drag to turn the model, or select it and use the arrow keys.
                Zoom with + and −; hold Shift to move it.</span>
            <span class="still">A still picture, in which filled surface is not marked. A browser with scripts and
                3D graphics lets you turn the model and see where it was filled.</span>
        </figcaption>
    </figure>
    <div class="facts">
        <div>
            <h2>Surface</h2>
            @if(surface.filling() == Surface.Filling.UNKNOWN)
                <p>${surface.note()}</p>
            @else
                <dl class="figures">
                    <div><dt><span class="swatch live"></span>Measured</dt><dd>${Wording.share(surface.measuredShare())}</dd></div>
                    <div><dt><span class="swatch filled live"></span>Filled in</dt><dd>${Wording.share(surface.filledShare())}</dd></div>
                </dl>
            @endif
            @if(surface.filledShare() > 0)
                <label class="toggle live"><input type="checkbox" role="switch" checked> Highlight filled surface</label>
                <p class="quiet">Where nothing was measured, software closed the gap. Those parts are no evidence of the object.</p>
            @endif
        </div>
        <div>
            <h2>${surface.partial() ? "Size of this part" : "Size"}</h2>
            @if(surface.hasScale())
                @template.report.figures(surface.dimensions())
                <p class="quiet">As the model stands before it is turned.</p>
            @else
                <p><strong>Unscaled.</strong> No size or distance can be taken from this model.</p>
            @endif
        </div>
        @if(surface.photography() != null)
            <div>
                <h2>Photographs</h2>
                <p>${surface.photography().note()}</p>
            </div>
        @endif
        @if(object.id() != null || object.type() != null || object.rights() != null)
            <div>
                <h2>Object</h2>
                <dl class="figures words">
                    @if(object.id() != null)<div><dt>Number</dt><dd>${object.id()}</dd></div>@endif
                    @if(object.type() != null)<div><dt>Type</dt><dd lang="${object.language()}">${object.type()}</dd></div>@endif
                    @if(object.rights() != null)
                        <div><dt>Rights</dt><dd><a href="${object.rights()}">${report.records().rightsName()}</a></dd></div>
                    @endif
                </dl>
            </div>
        @endif
    </div>
</section>
