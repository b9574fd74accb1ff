/** The screen that lists saves and opens them. */
@NullMarked
package quint.client.internal.files;

import org.jspecify.annotations.NullMarked;
