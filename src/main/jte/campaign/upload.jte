@import vantage.app.web.Page
@param Page page
@param String action
@template.ui.upload(page = page, action = action, label = page.t("campaign.upload"), hint = page.t("campaign.upload.hint"), accept = ".csv,.tsv,.txt,.xlsx")
