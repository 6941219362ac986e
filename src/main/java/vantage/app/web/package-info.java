/** What all pages and REST routes share: who may call, words, paging, uploads and failures. */
@NullMarked
package vantage.app.web;

import org.jspecify.annotations.NullMarked;
