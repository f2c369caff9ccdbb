@NullMarked
package creditledger.query.feed;

import org.jspecify.annotations.NullMarked;
