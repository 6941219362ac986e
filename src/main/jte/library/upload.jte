@import vantage.app.web.Page
@import vantage.sensor.read.ScanFiles
@param Page page
@template.ui.upload(page = page, action = "/library/searches", label = page.t("library.upload"), hint = page.t("library.upload.hint"), accept = String.join(",", ScanFiles.endings()) + ",image/jpeg,image/png,image/tiff", fields = @`
  <label class="choice"><input type="checkbox" name="sherd" value="true"><span>${page.t("library.sherd")}</span></label>
`)
