package vantage.app.library.web;

/**
 * A model of the library, as it is shown.
 *
 * @param title of the object whose number is its name; empty if there is none
 * @param picture the path of a JPEG
 * @param page the path of the page that finds its like
 */
public record Tile(String name, String title, String type, String picture, String page) {}
