package quint.net.internal.discovery;

import quint.net.internal.protocol.PlainText;

/**
 * What a host tells the network about itself.
 *
 * @param id random, and new for each hosting
 * @param player the host's name
 * @param pack the name of its pack
 * @param locked whether it wants a password
 * @param expo whether it is a booth's machine looking for another
 */
public record Announcement(String id, String player, String pack, boolean locked, boolean expo) {
  public Announcement {
    player = PlainText.name(player);
    pack = PlainText.name(pack);
  }
}
