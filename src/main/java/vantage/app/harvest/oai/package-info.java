/** OAI-PMH 2.0, answered by the XOAI library from what is published. */
@NullMarked
package vantage.app.harvest.oai;

import org.jspecify.annotations.NullMarked;
