package quint.web.internal.wire;

import org.jspecify.annotations.Nullable;

/**
 * An update that is written as JSON at most once, however many pages it goes to. For one thread.
 */
public final class Packet {
  private final Update update;
  private byte @Nullable [] json;

  public Packet(Update update) {
    this.update = update;
  }

  public Update update() {
    return update;
  }

  public byte[] json() {
    if (json == null) {
      json = WireJson.write(update);
    }
    return json;
  }
}
