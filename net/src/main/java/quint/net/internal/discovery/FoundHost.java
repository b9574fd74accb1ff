package quint.net.internal.discovery;

/** A host that has announced itself, and where it was heard from. */
public record FoundHost(Announcement announcement, Address address) {}
