/** Two peers keeping one game in step, and finding each other. */
@NullMarked
package quint.net;

import org.jspecify.annotations.NullMarked;
