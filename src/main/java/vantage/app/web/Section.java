package vantage.app.web;

/** The main menu, in order, with the roles to whom each entry is of use. */
public enum Section {
    TASKS("/tasks", Role.values()),
    CAMPAIGNS("/campaigns", Role.MANAGER),
    OBJECTS("/objects", Role.values()),
    REVIEWS("/reviews", Role.REGISTRAR),
    PUBLISHING("/publishing", Role.REGISTRAR),
    LIBRARY("/library", Role.values()),
    RIGS("/rigs", Role.TECHNICIAN, Role.MANAGER),
    ACCOUNTS("/accounts", Role.ADMINISTRATOR);

    private final String path;

    @SuppressWarnings("ImmutableEnumChecker") // never handed out
    private final Role[] roles;

    Section(String path, Role... roles) {
        this.path = path;
        this.roles = roles;
    }

    public String path() {
        return path;
    }

    public boolean isOfferedOn(Page page) {
        return page.may(roles);
    }

    public boolean holds(Page page) {
        return (page.path() + "/").startsWith(path + "/");
    }
}
