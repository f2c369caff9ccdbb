@NullMarked
package creditledger.query.parked;

import org.jspecify.annotations.NullMarked;
