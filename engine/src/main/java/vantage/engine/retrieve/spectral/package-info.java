/** Search methods that listen to a surface's Laplacian, which no bending changes. */
@NullMarked
package vantage.engine.retrieve.spectral;

import org.jspecify.annotations.NullMarked;
