/** The timeline, the AI inspector, the review and the table editor. */
@NullMarked
package quint.client.timeline;

import org.jspecify.annotations.NullMarked;
