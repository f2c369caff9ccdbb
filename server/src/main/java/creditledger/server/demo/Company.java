package creditledger.server.demo;

import java.util.List;

/**
 * An invented customer of a product that processes media.
 *
 * @param jobsPerDay on a working day
 * @param jobSize what a job holds, give or take
 * @param pack the credits that it buys at a time
 * @param days how long it has been a customer
 */
record Company(String account, String work, int jobsPerDay, int jobSize, int pack, int days) {
    static final List<Company> ALL = List.of(
            new Company("brindlewick-films", "Video render", 9, 60, 2_500, 36),
            new Company("quillmarrow-press", "Translation", 7, 14, 500, 36),
            new Company("oxbow-lantern", "Transcription", 6, 25, 1_000, 35),
            new Company("tessaloom", "Image batch", 5, 8, 500, 35),
            new Company("harborlark-audio", "Voice-over", 4, 40, 1_000, 34),
            new Company("mossgrid-maps", "Tile export", 3, 90, 2_000, 33),
            new Company("pellucid-owl", "Document scan", 3, 6, 200, 24),
            new Company("fernhollow-games", "Texture upscale", 4, 18, 500, 15),
            new Company("cinderfinch", "Subtitles", 2, 7, 200, 6));
}
