package creditledger.server.settings;

import static java.util.Objects.requireNonNullElse;

/** Which build this is. */
public final class Release {
    /** From the jar's manifest, which classes run from an IDE do not have. */
    public static final String VERSION =
            requireNonNullElse(Release.class.getPackage().getImplementationVersion(), "unpackaged");

    private Release() {}
}
