package vantage.app.shoot;

import java.nio.file.Path;

/**
 * A photograph to check.
 *
 * @param version differs whenever its bytes do
 */
public record Photo(String name, Path file, String version) {}
