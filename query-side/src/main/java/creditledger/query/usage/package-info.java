@NullMarked
package creditledger.query.usage;

import org.jspecify.annotations.NullMarked;
