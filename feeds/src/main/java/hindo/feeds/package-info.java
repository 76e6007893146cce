/** Saves the articles of RSS and Atom feeds and news sitemaps as WARC, so that a corpus grows day by day. */
@NullMarked
package hindo.feeds;

import org.jspecify.annotations.NullMarked;
