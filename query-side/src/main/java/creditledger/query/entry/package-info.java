@NullMarked
package creditledger.query.entry;

import org.jspecify.annotations.NullMarked;
