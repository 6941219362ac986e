package vantage.app.web;

/** What an account may do. No role includes another: an administrator cannot lift a conservator's restriction. */
public enum Role {
    MANAGER,
    TECHNICIAN,
    REGISTRAR,
    CONSERVATOR,
    ADMINISTRATOR
}
