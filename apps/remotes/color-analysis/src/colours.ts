/** Each id names `colour.<id>`. */
// prettier-ignore
export const COLOURS = {
  peach: '#f6b48f', apricot: '#f2a461', salmon: '#f08f7a', coral: '#f0705a', poppy: '#e5482f',
  watermelon: '#ea6272', butter: '#f7e39a', daffodil: '#f6cf45', tangerine: '#f07f24', pistachio: '#bcd28a',
  apple: '#86b84a', leaf: '#3f9445', aqua: '#7fd3c5', turquoise: '#22aeb0', lagoon: '#12899b',
  cornflower: '#6b93d9', periwinkle: '#9a9fe0', violet: '#8459b8', blush: '#e9bfba', dustyRose: '#c98f92',
  rosewood: '#a5626a', mauve: '#a9809b', heather: '#9c8fb0', plum: '#6f3f62', sage: '#9dac90',
  eucalyptus: '#6f9a8b', seafoam: '#b3d3c6', jade: '#2f9577', teal: '#1f7478', denim: '#5676a0',
  powder: '#b7cde3', slate: '#62748f', straw: '#e3d39b', raspberry: '#bd3463', rose: '#e58bab',
  petal: '#f1c9d8', orchid: '#bf78bd', lavender: '#b9a6dc', sky: '#86bbe6', mint: '#b2e2d2',
  sea: '#2f9c8d', lemon: '#f3ec7c', cherry: '#b8173a', cranberry: '#951f41', fuchsia: '#d42a84',
  magenta: '#ad1f7c', amethyst: '#7a4aa3', purple: '#54288f', cobalt: '#1c4fc0', sapphire: '#1d3d8c',
  electric: '#1479e0', emerald: '#00865f', pine: '#14513f', iceBlue: '#d6e9f6', icePink: '#f8e0ec',
  red: '#cd1b2b', burgundy: '#6c1a30', aubergine: '#4d2545', peacock: '#08657f', hotPink: '#f2499b',
  ruby: '#a3122f', terracotta: '#c4643f', rust: '#a8481f', brick: '#993726', tomato: '#d43d24',
  pumpkin: '#d9762a', saffron: '#f29a18', mustard: '#cf9f26', turmeric: '#e8b410', honey: '#d2a55c',
  cinnamon: '#a5623a', olive: '#6f7230', moss: '#89913f', forest: '#2c5530', lime: '#b4bb2e',
  petrol: '#17545f', maroon: '#75231f', clay: '#c58a70', white: '#ffffff', chalk: '#f3f1ec',
  ivory: '#f8f0dc', cream: '#f1e3c1', oat: '#e0d5c0', sand: '#d9c3a0', camel: '#bf9560',
  caramel: '#a06d3b', khaki: '#9a8c62', stone: '#c6beb0', taupe: '#8e7f74', cocoa: '#73584f',
  chocolate: '#4f3122', espresso: '#31211b', pearl: '#dfe1e5', dove: '#b9bdc4', steel: '#7d8590',
  charcoal: '#3b3e44', marine: '#2b4a73', navy: '#1b2545', black: '#121214', gold: '#d8ad48',
  champagne: '#d9c49a', roseGold: '#d9a08c', copper: '#b86c42', bronze: '#9c7638', silver: '#c5c9d0',
  platinum: '#dcdcda', gunmetal: '#6b7078',
};

export type ColourId = keyof typeof COLOURS;
