/** Who is at a table and in which seat, and what each is sent. It knows nothing of sockets. */
@NullMarked
package quint.web.internal.room;

import org.jspecify.annotations.NullMarked;
