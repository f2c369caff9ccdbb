@NullMarked
package creditledger.server.demo;

import org.jspecify.annotations.NullMarked;
