/** Where hosts are: addresses, this machine's adapters, and announcements by mDNS. */
@NullMarked
package quint.net.internal.discovery;

import org.jspecify.annotations.NullMarked;
