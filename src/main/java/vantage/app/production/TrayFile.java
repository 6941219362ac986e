package vantage.app.production;

/** A file that a person has uploaded. The file store has its bytes. */
public record TrayFile(String name, String sha256, long bytes) {}
