# One piece, of any value.
kokoshnik: шитый жемчугом кокошник
dove-earrings: пара серёг-голубцов
