@import vantage.app.web.Page
@import vantage.sensor.read.ScanFiles
@param Page page
@template.ui.upload(page = page, action = "/library/searches", label = page.t("library.upload"), hint = page.t("library.upload.hint"), accept = String.join(",", ScanFiles.endings()))
