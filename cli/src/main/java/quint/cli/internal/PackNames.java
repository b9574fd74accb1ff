package quint.cli.internal;

import java.util.Iterator;
import quint.effects.Packs;

/** What Tab offers for a {@code PACK}. Where none of these fits, the shell offers files. */
public final class PackNames implements Iterable<String> {
  @Override
  public Iterator<String> iterator() {
    return Packs.bundled().iterator();
  }
}
