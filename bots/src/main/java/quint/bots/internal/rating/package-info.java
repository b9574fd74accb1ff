/** Tournaments: who meets whom, and what their scores show. Not API. */
@NullMarked
package quint.bots.internal.rating;

import org.jspecify.annotations.NullMarked;
